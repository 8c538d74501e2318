- id: al-yatim-li-ahmad-hafiz-awad
  name:
    ar: اليتيم لأحمد حافظ عوض
    en: al-Yatim li-Ahmad Hafiz Awad
    translit: al-Yatīm li-Aḥmad Ḥāfiẓ ʻAwaḍ
  genres:
    - literature
  prominence: 1
  ids:
    openiti: 1369AhmadHafizCawad.Yatim
  sources:
    - work: openiti
      at: 1369AhmadHafizCawad.Yatim
      for:
        - name
        - author
  review:
    status: model-labelled
