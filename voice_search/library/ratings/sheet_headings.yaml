# What the columns of a ratings sheet hold, when they name no known axis. Headings are in lower case.
# An English word also stands for its plural, and any may be followed by a number, or by id, no, name, 番号 or 名.

# Who gave the row's ratings. The first that a sheet has is taken.
rater: [rater, participant, annotator, listener, respondent, judge, evaluator, reviewer, assessor, observer, panelist,
  tester, worker, voter, rated by, 評価者, 評定者, 回答者, 被験者, 参加者, 実験参加者, 聴取者, 記入者, 採点者, 担当者, person, user,
  username, email, email address, メールアドレス, ユーザー, your name, お名前, 氏名]
# These may as well hold each item's title.
rater_or_title: [subject, name, 名前]

# Words to find the item by. A list is split at commas.
tag_list: [tag, keyword, key word, タグ, キーワード, 検索語]
description: [description, caption, 説明, 説明文, 概要, 内容, キャプション]

# Never an impression, though they often hold small numbers: alone, or as a heading's last word ("review status").
bookkeeping: [id, no, num, nr, number, code, index, idx, row, trial, session, block, order, sequence, position, phase,
  condition, repeat, repetition, round, attempt, take, version, ver, revision, rev, variant, variation, edition,
  category, cat, subcategory, class, type, kind, genre, group, cluster, set, batch, pack, bank, folder, label, family,
  priority, prio, rank, ranking, tier, grade, status, state, stage, flag, severity, urgency, importance, rarity,
  favourite, favorite, fav, star, used, usage, uses, done, checked, approved, selected, keep, enabled,
  note, comment, memo, remark, name, title, author, source, licence, license, format, project, owner,
  date, time, timestamp, year, month, week, day, hour, minute, second, sec, ms, duration, length, rt,
  age, sex, gender, experience, count, n, total, sum, qty, quantity, amount, price, cost, download, play, view,
  channel, ch, bpm, key, octave, bar, beat, bit, bit depth, rate, hz, khz, db, lufs, kb, mb, byte, px, dpi,
  track, disc, scene, shot, cue, reel, episode, season, chapter, page, part, section, layer, slot, frame, mic, loop,
  sd, std, stdev, se, variance, confidence,
  番号, 者, 名, 数, 回, 回目, 順, 順序, 順位, 試行, 条件, 回答, 備考, メモ, コメント, 日, 日付, 日時, 時間, 時刻, 年, 月, 年齢, 年代, 学年, 性別,
  秒, 長さ, 尺, カテゴリ, カテゴリー, 分類, 種類, 種別, 区分, ジャンル, タイプ, グループ, クラス, 優先, 優先度, 重要度, 緊急度, 難易度, レア度,
  頻度, ランク, 状態, 状況, ステータス, フラグ, 進捗, 採用, お気に入り, 版, バージョン, テイク, トラック, チャンネル, シーン, カット, ステージ,
  章, ページ, レイヤー, コード, 価格, 合計, 標準偏差]
# The same, but only alone: "noise level" is an impression.
bookkeeping_alone: [level, rating, score, quality, mean, average, avg, median, min, max, size, width, height, gain,
  difficulty, progress, world, zone, area, player, team, item, step, lod,
  レベル, 評価, 点, スコア, 品質, 平均, サイズ, 幅, 星]

# Words that are a letter or two from an axis's name, and are more likely meant than mistyped.
no_slip: [value, distant, sourness, sootiness, edginess, suitability, usable, unusable, unsuitable, dank, heard, string,
  wear]
