- id: al-iqtidab-fi-gharib-al-muwatta
  name:
    ar: الاقتضاب في غريب الموطأ وإعرابه على الأبواب
    en: al-Iqtidab fi Gharib al-Muwatta
  genres:
    - hadith-commentary
  prominence: 1
  editions:
    - shamela: 16494
  relations:
    commentary-on:
      - al-muwatta
  ids:
    openiti: 0625IbnCabdHaqqYafurani.Iqtidab
  review:
    status: model-labelled
