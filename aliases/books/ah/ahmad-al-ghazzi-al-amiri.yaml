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
  ids:
    openiti: 1143IbnCabdKarimGhazziCamiri.JiddHathith
  review:
    status: model-labelled
