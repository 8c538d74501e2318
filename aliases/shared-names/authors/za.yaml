- names:
    - الزبيدي
    - al-Zabidi
  type: author
  ask:
    - murtada-al-zabidi
    - zayn-al-din-al-zabidi
    - abu-bakr-al-zubaydi

- names:
    - الزنجاني
    - al-Zanjani
  type: author
  ask:
    - shihab-al-din-al-zanjani
    - izz-al-din-al-zanjani

- names:
    - الزركشي
    - al-Zarkashi
  type: author
  default: badr-al-din-al-zarkashi
  others:
    - al-zarkashi-al-hanbali
  reason: Outside Hanbali law, al-Zarkashi alone is Badr al-Din, the author of al-Burhan.

- names:
    - الزرقا
    - al-Zarqa
  type: author
  ask:
    - mustafa-al-zarqa
    - ahmad-al-zarqa

- names:
    - الزيلعي
    - al-Zayla'i
  type: author
  ask:
    - jamal-al-din-al-zaylai
    - fakhr-al-din-al-zaylai

- names:
    - الحسين بن أحمد بن الحسين
  type: author
  ask:
    - al-zawzani
    - al-husayn-al-sayaghi
    - husayn-ibn-al-jazari-al-halabi
    - husayn-al-marsafi

- names:
    - ابن الزيات
  type: author
  ask:
    - ibn-al-zayyat-al-tadili
    - muhammad-ibn-abd-al-malik-al-zayyat

- names:
    - محمد بن أحمد بن عبد الله
  type: author
  ask:
    - abu-zayd-al-marwazi
    - al-radi-al-ghazzi
    - muhammad-ibn-ahmad-al-tabari-al-makki
    - muhammad-ibn-ahmad-al-hudayki

- names:
    - محمد بن يوسف بن محمد
  type: author
  ask:
    - ibn-zamrak
    - nasir-al-din-al-samarqandi

- names:
    - محمد بن أحمد بن مصطفى
  type: author
  ask:
    - muhammad-abu-zahra
    - kamal-al-din-tashkubri-zadah

- names:
    - عبد الرحمن بن محمد بن علي
  type: author
  ask:
    - abu-zayd-al-dabbagh
    - abd-al-rahman-al-bistami

- names:
    - ابن زكري
  type: author
  ask:
    - ibn-zakri-al-tilimsani
    - ibn-zakri-al-fasi

- names:
    - أحمد بن الحسن بن علي
  type: author
  ask:
    - ibn-al-zayyat-al-kalai
    - ahmad-hasan-al-rashidi
    - ahmad-ibn-hasan-al-qannawji
