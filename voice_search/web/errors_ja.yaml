# The page's errors in Japanese, by their English wording or a part of it. translation.py says how they are matched.

# The page and the dialogue
"The server does not know that message. Reload the page.":
  "サーバーが知らない操作です。ページを再読み込みしてください。"
"The page has no dialogue yet. Reload it.":
  "対話がまだ始まっていません。ページを再読み込みしてください。"
"The address is cut short or damaged, so the page starts afresh.":
  "アドレスが途中で切れているか壊れているため、はじめから開きました。"
"The request has no part {}.":
  "その条件はもうありません。"
"The dialogue has no step {}.":
  "その手順はもうありません。"
"The query has {} characters; the limit is {}.":
  "{1} 文字あります。検索できるのは {2} 文字までです。"
": a level is a number from 1 to 5.":
  "：レベルは 1 から 5 の数です。"
"A level is a number from 1 to 5, but {} was given {}.":
  "レベルは 1 から 5 の数です（{1} に {2} が指定されました）。"
"A rating is a level from 1 to 5, but {} was given {}.":
  "評価は 1 から 5 の数です（{1} に {2} が指定されました）。"
"This collection has no axis {}. It has {}.":
  "このコレクションに {1} という軸はありません。あるのは {2} です。"
"The microphone's sample rate, {} Hz, is not supported.":
  "マイクのサンプルレート（{1} Hz）には対応していません。"
"More than {} seconds of audio were waiting, and were refused.":
  "処理待ちの音声が {1} 秒を超えたため、受け付けませんでした。"

# Folders
"There is no folder at “{}”. Give its full path.":
  "「{1}」というフォルダーはありません。完全なパスを入力してください。"
"Cannot open the folder {}: {}.":
  "フォルダー {1} を開けません（{2}）。"
"There are no sounds or pictures in {}.":
  "{1} には音も画像もありません。"
"It has only files that cannot be read as such: {}.":
  "あるのは読めない形式のファイルだけです（{1}）。"
"with no suffix":
  "件（拡張子なし）"
"Left out: {}; --include brings one in.":
  "{1} は対象外です。含めるには `voice-search index` に --include を付けます。"
"If it is on a drive, plug that in. Its index and ratings are as they were.":
  "ドライブにあるなら接続してください。登録と評価はそのまま残っています。"
" disappeared during indexing. Nothing is lost: plug its drive in and index it again.":
  " が登録の途中で見えなくなりました。失われたものはありません。ドライブを接続すると再開します。"
" does not hold the files of {}. Choose the folder that has {}.":
  " には {1} のファイルがありません。{2} があるフォルダーを選んでください。"
"That folder is no longer indexed. Add it again.":
  "そのフォルダーはもう登録されていません。追加し直してください。"
"Cannot use the patterns {}: {}.":
  "パターン {1} は使えません（{2}）。"
"Cannot start {} to read files.":
  "ファイルを読むための {1} を起動できません。"

# Items, picks and examples
"That file is no longer in an indexed folder.":
  "そのファイルは、登録したフォルダーにもうありません。"
" is not where it was indexed. Plug its drive in, or index its folder again.":
  " が登録した場所にありません。ドライブを接続するか、フォルダーを登録し直してください。"
" is not in the index of {}. Run `voice-search index` on it again.":
  " は {1} に登録されていません。フォルダーを登録し直してください。"
"The item has no such form.":
  "その形式では表示できません。"
"No file manager could be opened. Copy the path instead.":
  "ファイルマネージャーを開けませんでした。パスをコピーして使ってください。"
"There is room for {} picks. Download them and remove some.":
  "キープできるのは {1} 点までです。ダウンロードして、いくつか外してください。"
"There is no file at {}.":
  "{1} というファイルはありません。"
" is not a sound or a picture of a format that can be read.":
  " は、読める形式の音や画像ではありません。"
" is a {}, and this collection holds none.":
  " と同じ種類（音または画像）の素材が、いま選んでいるコレクションにありません。"
"An example may be at most {} MB. Use a part of it.":
  "見本にできるのは {1} MB までです。一部を切り出してください。"
"The example {} is no longer kept. Drop it on the page again.":
  "見本の {1} はもう残っていません。もう一度ドロップしてください。"
"Cannot keep {} in {}: {}.":
  "{1} を {2} に保存できません（{3}）。"

# Files that cannot be read
"Cannot analyse {} ({}: {}). It will be tried again next time.":
  "{1} を解析できません（{2}: {3}）。次回もう一度試します。"
"Cannot analyse {}: its decoder {}.":
  "{1} を解析できません。デコーダーが{2}。"
"took over {} seconds":
  "{1} 秒以内に終わりませんでした"
"crashed":
  "異常終了しました"
"was stopped":
  "止められました"
" changed while it was read. Index it again.":
  " は、読んでいる間に変更されました。もう一度読み込みます。"
" holds no sound: its length is zero. Save it again, or remove it.":
  " は長さが 0 で、音が入っていません。保存し直すか、削除してください。"
"Cannot decode {} ({}). Save it again as WAV, FLAC, MP3, Ogg, AIFF or M4A.":
  "{1} をデコードできません（{2}）。WAV、FLAC、MP3、Ogg、AIFF、M4A のどれかで保存し直してください。"
"Cannot decode {}: there is not enough memory.":
  "{1} をデコードするにはメモリーが足りません。"
"it is damaged, or not a sound file":
  "壊れているか、音のファイルではありません"
"it claims a sample rate of {} Hz":
  "サンプルレートが {1} Hz になっています"
"it holds no sound":
  "音が入っていません"
"Cannot read the picture {}: {}.":
  "画像 {1} を読めません（{2}）。"
"Cannot read {}: {}.":
  "{1} を読めません（{2}）。"
"it has more than {} million pixels; save a smaller copy":
  "{1}00 万画素を超えています。縮小して保存してください"
"it is not a {} file of a kind that can be read":
  "読める種類の {1} ファイルではありません"
"it is larger than {} MB; save it as PNG":
  "{1} MB を超えています。PNG で保存してください"
"its elements nest more than {} deep; save it as PNG":
  "要素の入れ子が {1} 段を超えています。PNG で保存してください"
"its styles or reused parts nest too deeply or too often; save it as PNG":
  "スタイルや再利用する部品の入れ子が多すぎます。PNG で保存してください"
" is too intricate to draw. Save it as PNG.":
  " は複雑すぎて描画できません。PNG で保存してください。"
"Pillow cannot load its decoder for {}. Install Pillow again.":
  "Pillow が {1} のデコーダーを読み込めません。Pillow をインストールし直してください。"

# The user's words
"Give a word, and its level on at least one axis.":
  "言葉と、少なくともひとつの軸のレベルを指定してください。"
"A gloss is a few words of text.":
  "見た目の説明は、数語のテキストで書いてください。"
"The level of {} must be a number from 1 to 5, not {}.":
  "{1} のレベルは 1 から 5 の数にしてください（{2} は使えません）。"
"“{}” would not be understood in a query. Teach its plain form, or another spelling.":
  "「{1}」は、検索のときに読み取れません。基本の形か、別の書き方で教えてください。"
"“{}” is a command, so it cannot be taught. Choose another word.":
  "「{1}」は操作の言葉なので、教えられません。別の言葉にしてください。"
"“{}” is part of the grammar of queries, so it cannot be taught. Choose another word.":
  "「{1}」は検索の文法で使う言葉なので、教えられません。別の言葉にしてください。"
"“{}” is not one of your own words. `voice-search words` lists them.":
  "「{1}」は、教えた言葉の中にありません。"
" names a section of {}, so it cannot be a word there.":
  " は {1} の見出しの名前なので、言葉としては使えません。"
"a word needs letters, and at most {} of them.":
  "言葉は 1 文字以上 {1} 文字以内にしてください。"
"expected axes and levels, as in {soft: 5, warm: 4}.":
  "{soft: 5, warm: 4} のように、軸とレベルを書いてください。"
"give a level on at least one axis, as in {soft: 5}.":
  "{soft: 5} のように、少なくともひとつの軸にレベルを書いてください。"
"`reading` must be kana.":
  "`reading` はかなで書いてください。"
"`also` must be a list of words.":
  "`also` は言葉のリストにしてください。"
"`length` must be short or long.":
  "`length` は short か long にしてください。"
"`gloss` must be a few words, of at most {} characters.":
  "見た目の説明（`gloss`）は {1} 文字以内にしてください。"
" is not an axis. Use one of {}, or declare your own under `axes:`.":
  " という軸はありません。{1} のどれかを使うか、`axes:` の下で定義してください。"
" is given twice.":
  " が二度書かれています。"
"the level of {} must be a number from 1 to 5, not '{}'.":
  "{1} のレベルは 1 から 5 の数にしてください（{2} は使えません）。"
"this is {} again. Keep one.":
  "{1} と同じ言葉です。ひとつにしてください。"
"expected indented `name: value` lines.":
  "字下げした「名前: 値」の行を書いてください。"
" is longer than {} characters.":
  " は {1} 文字を超えています。"
" must be one list of entries, each `name: value` on a line of its own.":
  " は、1 行にひとつずつ「名前: 値」を並べて書いてください。"
" is not a text file: it holds control characters.":
  " には制御文字があり、テキストとして読めません。"
", line {} ({}): not valid YAML: {}.":
  " の {1} 行目（{2}）が YAML として正しくありません（{3}）。"
" is there twice. Keep one.":
  " が二度あります。ひとつにしてください。"
"a name must be plain text.":
  "名前はふつうの文字で書いてください。"
"nested more than {} deep.":
  "入れ子が {1} 段を超えています。"
"aliases (*name) are not supported. Write the value out.":
  "エイリアス（*name）は使えません。値をそのまま書いてください。"
", line {}: ":
  " の {1} 行目："
", entry {}: ":
  " の項目 {1}："
", axis {}: {} already names {}.":
  " の軸 {1}：{2} はすでに {3} の名前です。"
", subject {}: expected a list of synonyms, as in [星, スター].":
  " の題材 {1}：[星, スター] のように同義語を並べてください。"
", subject {}: there is no group named {}.":
  " の題材 {1}：{2} というグループはありません。"
" cannot be rewritten without changing other entries. Edit it by hand.":
  " は、ほかの項目を変えずに書き換えることができません。手で編集してください。"
"Cannot save the word in {}: {}. The file is unchanged.":
  "言葉を {1} に保存できません（{2}）。ファイルは変更していません。"

# Models
"No speech model is installed, and {}. Connect to the internet and try again, or unpack a model from https://alphacephei.com/vosk/models into {}. Typed search needs no model.":
  "音声モデルがありません（{1}）。インターネットに接続してやり直すか、https://alphacephei.com/vosk/models のモデルを {2} に展開してください。"
"A model for {} is needed ({} MB, once), and {}. Connect to the internet and try again, or run `voice-search models get {}`.":
  "モデル（{2} MB、初回のみ）が必要です（{3}）。インターネットに接続して、やり直してください。"
" cannot be downloaded: the hub cannot be reached":
  " の配布元に接続できません"
" cannot be downloaded: the hub answered ":
  " の配布元が拒否しました。応答コード "
"the download of {} does not match its checksum":
  "ダウンロードした {1} のチェックサムが合いません"
"Cannot install {} in {}: {}. It needs about {} MB there for a while; VOICE_SEARCH_HOME moves the folder.":
  "{1} を {2} にインストールできません（{3}）。一時的に約 {4} MB 必要です。場所は VOICE_SEARCH_HOME で変えられます。"
" is not an installed speech model.":
  " は、取得済みの音声モデルではありません。"
" hears only {}. Add --language {}.":
  " が聞き取れるのは {1} だけです。話す言語かモデルを切り替えてください。"
" needs the {} package, which is missing. Use `--model {}`.":
  " には {1} パッケージが必要です。{2} のモデルを使ってください。"
"The Vosk model in {} cannot be loaded. Delete the folder and unpack it again.":
  "{1} の Vosk モデルを読み込めません。フォルダーを削除して、展開し直してください。"
"The Whisper model in {} cannot be loaded ({}). Delete the folder and get it again.":
  "{1} の Whisper モデルを読み込めません（{2}）。フォルダーを削除して、取得し直してください。"
"The model in {} cannot be loaded ({}). Delete the folder and get it again.":
  "{1} のモデルを読み込めません（{2}）。フォルダーを削除して、取得し直してください。"
"The library {} cannot be loaded ({}).":
  "ライブラリー {1} を読み込めません（{2}）。"
"Install voice-search again, in a new virtual environment.":
  "新しい仮想環境に voice-search をインストールし直してください。"
"Install Microsoft's Visual C++ runtime from https://aka.ms/vs/17/release/vc_redist.x64.exe first.":
  "先に Microsoft の Visual C++ ランタイム（https://aka.ms/vs/17/release/vc_redist.x64.exe）をインストールしてください。"

# The store
" was written by a newer voice-search (format {}; this one reads up to {}). Upgrade voice-search, or set VOICE_SEARCH_HOME to another folder.":
  " は、より新しい voice-search で書かれています（形式 {1}。読めるのは {2} まで）。voice-search を更新するか、VOICE_SEARCH_HOME を別のフォルダーにしてください。"
"Cannot use {}: {}.":
  "{1} を使えません（{2}）。"
"Check that its disk has free space and that its folder can be written to.":
  "ディスクの空きと、フォルダーに書き込めるかを確かめてください。"
"Another command is writing to it. Try again when that has finished.":
  "ほかのコマンドが書き込み中です。終わってからやり直してください。"
"It is damaged. Restore it from a backup, or move it away and index your folders again.":
  "壊れています。バックアップから戻すか、別の場所へ移してからフォルダーを登録し直してください。"
"What it held before is intact.":
  "これまでの内容は無事です。"

# The system's own words
"No such file or directory":
  "ファイルやフォルダーがありません"
"Permission denied":
  "アクセスが許可されていません"
"No space left on device":
  "ディスクに空きがありません"
"Read-only file system":
  "読み取り専用のディスクです"
"Input/output error":
  "入出力エラー"
