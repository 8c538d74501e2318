- names:
    - ابن الجوزي
    - Ibn al-Jawzi
  type: author
  default: ibn-al-jawzi
  others:
    - sibt-ibn-al-jawzi
  reason: His grandson is always called Sibt Ibn al-Jawzi.

- names:
    - الجزري
    - al-Jazari
  type: author
  ask:
    - ismail-al-jazari
    - ibn-al-jazari

- names:
    - الجزولي
    - al-Jazuli
  type: author
  default: muhammad-ibn-sulayman-al-jazuli
  others:
    - abu-musa-al-jazuli
  reason: Outside grammar, al-Jazuli alone is the author of Dala'il al-Khayrat.

- names:
    - عبد الرحمن بن علي بن محمد
  type: author
  ask:
    - ibn-al-jawzi
    - ibn-al-dayba
    - abd-al-rahman-al-aqfahsi

- names:
    - محمد بن محمد بن الحسين
  type: author
  ask:
    - jalal-al-din-al-rumi
    - ibn-abi-yala
    - muhammad-bayram-al-thani
    - muhammad-al-anbabi
    - muhammad-ibn-abdak-al-kanji

- names:
    - محمد بن علي بن موسى
  type: author
  ask:
    - muhammad-al-jawad
    - amin-al-din-al-mahalli

- names:
    - ابن الجزار
  type: author
  default: ibn-al-jazzar
  others:
    - nur-al-din-ibn-al-jazzar
  reason: This author is much better known than the other of that name.

- names:
    - عبد الجليل بن محمد بن أحمد
  type: author
  ask:
    - abd-al-jalil-ibn-azzum
    - abd-al-jalil-ibn-abd-al-hadi

- names:
    - عبد الله بن يوسف بن محمد
  type: author
  ask:
    - jamal-al-din-al-zaylai
    - abd-allah-al-kastali
