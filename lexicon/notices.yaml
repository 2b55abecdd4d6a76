# What the terminal and the page say for each notice code.
no_speech: {en: No speech was heard., ja: 声が聞き取れませんでした。}
too_long: {en: That was too long to be a query. Say a few words., ja: 長すぎて検索できません。短く言ってください。}
muted:
  en: The microphone delivers only silence. Unmute it, or allow this program to use it in the system's privacy settings.
  ja: マイクが無音です。ミュートを解除するか、システムのプライバシー設定でマイクの使用を許可してください。
unsure: {en: That may have been misheard., ja: 聞き間違えたかもしれません。}
no_alternative: {en: There is no other reading to take. Say it again., ja: ほかの聞き取り候補はありません。もう一度言ってください。}
not_understood:
  en: Nothing to search for in that. Try a word for how it feels, such as "soft" or "jagged".
  ja: 検索できる言葉がありませんでした。「ふわふわ」「鋭い」のように印象を言ってみてください。
unknown_words: {en: Some words were not understood and were left out., ja: わからない言葉は除いて検索しました。}
subject_not_found: {en: Nothing here is really like that., ja: それらしい素材は見つかりませんでした。}
beyond_subject:
  en: None of the things that you named fits that, so these are the most alike that do.
  ja: 指定のものには合うものがないため、近いものから選びました。
not_in_collection: {en: This collection has no levels or attributes for that., ja: このコレクションには、その言葉に対応する軸や属性がありません。}
no_match: {en: Nothing meets all of that., ja: 条件に合う素材がありません。}
poor_match: {en: Even the best match is a poor one., ja: 一番近いものでも、あまり合っていません。}
nothing_further: {en: Nothing lies further that way., ja: その方向には、これ以上ありません。}
no_direction: {en: 'More or less of what? Try "brighter" or "less complex".', ja: 何をもっとでしょうか。「もっと明るく」のように言ってください。}
nothing_yet: {en: Search for something first., ja: まず何か検索してください。}
no_such_result: {en: No result has that number., ja: その番号の結果はありません。}
no_more_results: {en: There are no more results., ja: これ以上の結果はありません。}
nothing_to_undo: {en: There is nothing to undo., ja: これ以上は戻れません。}
not_repeated:
  en: That step does not apply to this collection, or its example is no longer kept.
  ja: この操作はこのコレクションでは使えないか、見本のファイルがもう残っていません。
unreachable:
  en: Some of these files cannot be reached now. Plug their drive in, or index their folder where it is now.
  ja: いま開けないファイルがあります。ドライブを接続するか、移動先のフォルダーを登録してください。
