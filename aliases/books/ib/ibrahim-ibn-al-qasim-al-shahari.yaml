- id: tabaqat-al-zaydiyya-al-kubra
  name:
    ar: طبقات الزيدية الكبرى
    en: Tabaqat al-Zaydiyya al-Kubra
    translit: Ṭabaqāt al-Zaydīyah al-kubrá
  genres:
    - biography
  prominence: 1
  ids:
    openiti: 1152IbrahimShahari.TabaqatZaydiyyaKubra
  sources:
    - work: openiti
      at: 1152IbrahimShahari.TabaqatZaydiyyaKubra
      for:
        - name
        - author
  review:
    status: model-labelled
