id: al-hattab
name:
  ar: الحطاب
  en: al-Hattab
died: 954
prominence: 3
aliases:
  full:
    - محمد بن محمد بن عبد الرحمن
  kunya:
    - أبو عبد الله
  laqab:
    - شمس الدين
  nisba:
    - الحطاب
    - الرعيني
    - الطرابلسي
    - المغربي
    - المالكي
ids:
  shamela: 570
  openiti: 0954HattabRucayniMaghribi
  wikidata: Q16120965
review:
  status: model-labelled
