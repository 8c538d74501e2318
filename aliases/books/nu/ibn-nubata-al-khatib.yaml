- id: al-khutab-li-ibn-nubata-al-khatib
  name:
    ar: الخطب لابن نباتة الخطيب
    en: al-Khutab li-Ibn Nubata al-Khatib
    translit: al-Khuṭab li-Ibn Nubātah al-Khaṭīb
  genres:
    - piety
    - literature
  prominence: 2
  sources:
    - work: fihrist
      at: work_4790
      for:
        - name
        - author
  review:
    status: model-labelled
