- id: al-jadd-al-hathith
  name:
    ar: الجد الحثيث في بيان ما ليس بحديث
    en: al-Jadd al-Hathith
  genres:
    - hadith-defects
  prominence: 1
  editions:
    - shamela: 6077
      editor: بكر عبد الله أبو زيد
      publisher: دار الراية
      place: الرياض
      year: 1412
  ids:
    openiti: 1143IbnCabdKarimGhazziCamiri.JiddHathith
  sources:
    - work: hadiyya
      at: 1/171
      for:
        - name
        - author
    - work: kahhala
      at: 1/280
      for:
        - name
        - author
  review:
    status: model-labelled
