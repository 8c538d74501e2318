- id: shawahid-al-hikam
  name:
    ar: شواهد الحكم
    en: Shawahid al-Hikam
    translit: Shawāhid al-ḥikam
  genres:
    - literature
  prominence: 1
  sources:
    - work: kashf
      at: 2/1066
      for:
        - name
        - author
    - work: hadiyya
      at: 2/25
      for:
        - name
        - author
    - work: kahhala
      at: 12/68
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tabaqat-al-kuttab-al-afshin-al-qurtubi
  name:
    ar: طبقات الكتاب للأفشين القرطبي
    en: Tabaqat al-Kuttab li-l-Afshin al-Qurtubi
  genres:
    - biography
  prominence: 1
  sources:
    - work: kahhala
      at: 12/68
      for:
        - name
        - author
    - work: hadiyya
      at: 2/25
      for:
        - name
        - author
  review:
    status: model-labelled
