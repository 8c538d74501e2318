- id: al-iqtidab-fi-gharib-al-muwatta
  name:
    ar: الاقتضاب في غريب الموطأ وإعرابه على الأبواب
    en: al-Iqtidab fi Gharib al-Muwatta
  genres:
    - hadith-commentary
  prominence: 1
  editions:
    - shamela: 16494
      editor: عبد الرحمن بن سليمان العثيمين
      publisher: مكتبة العبيكان
      year: 2001 CE
      volumes: 2
  relations:
    commentary-on:
      - al-muwatta
  ids:
    openiti: 0625IbnCabdHaqqYafurani.Iqtidab
  sources:
    - work: openiti
      at: 0625IbnCabdHaqqYafurani.Iqtidab
      for:
        - author
    - work: shamela
      at: "16494"
      for:
        - name
        - author
  review:
    status: model-labelled
