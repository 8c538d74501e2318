id: ahmad-ibn-muhammad-ibn-isa-al-ashari
name:
  ar: أحمد بن محمد بن عيسى الأشعري
  en: Ahmad ibn Muhammad ibn Isa al-Ash'ari
  translit: Aḥmad ibn Muḥammad ibn ʻĪsá al-Ashʻarī
died: 3rd century
prominence: 2
tradition: twelver
fields:
  - traditionist
regions:
  - iran
aliases:
  full:
    - أحمد بن محمد بن عيسى
  kunya:
    - أبو جعفر
  nisba:
    - القمي
sources:
  - work: openiti
    at: 0300IbnCisaAshcari
    for:
      - name
review:
  status: model-labelled
