id: taha-abd-al-rahman
name:
  ar: طه عبد الرحمن
  en: Taha Abd al-Rahman
  translit: Ṭāhā ʻAbd al-Raḥmān
prominence: 3
fields:
  - philosopher
regions:
  - morocco
aliases:
  exonym:
    - Taha Abderrahmane
disagreements:
  - about: transliteration
    reason: His first name is written without its two long vowels.
review:
  status: model-labelled
