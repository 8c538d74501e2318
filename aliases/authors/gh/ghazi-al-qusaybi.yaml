id: ghazi-al-qusaybi
name:
  ar: غازي القصيبي
  en: Ghazi al-Qusaybi
  translit: Ghāzī al-Quṣaybī
died: 1431
prominence: 3
fields:
  - poet
  - litterateur
regions:
  - arabia
review:
  status: model-labelled
