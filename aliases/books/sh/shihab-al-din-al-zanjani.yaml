- id: takhrij-al-furu-ala-al-usul
  name:
    ar: تخريج الفروع على الأصول
    en: Takhrij al-Furu ala al-Usul
    translit: Takhrīj al-furūʻ ʻalá al-uṣūl
  genres:
    - usul-al-fiqh
  prominence: 3
  editions:
    - shamela: 6298
      editor: محمد أديب صالح
      publisher: مؤسسة الرسالة
      place: بيروت
      year: 1398/1978
  ids:
    openiti: 0656IbnAhmadShihabDinZanjani.TakhrijFuruc
  sources:
    - work: openiti
      at: 0656IbnAhmadShihabDinZanjani.TakhrijFuruc
      for:
        - author
    - work: shamela
      at: "6298"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nihayat-al-iqdam-fi-maakhidh-al-ahkam
  name:
    ar: نهاية الإقدام في مآخذ الأحكام
    en: Nihayat al-Iqdam fi Ma'akhidh al-Ahkam
  genres:
    - shafii-fiqh
  prominence: 1
  editions:
    - shamela: 30175
  review:
    status: model-labelled

- id: al-sihr-al-halal-fi-gharaib-al-maqal
  name:
    ar: السحر الحلال في غرائب المقال
    en: al-Sihr al-Halal fi Ghara'ib al-Maqal
    translit: al-Siḥr al-ḥalāl fī gharāʼib al-maqāl
  genres:
    - shafii-fiqh
  prominence: 2
  sources:
    - work: kashf
      at: 2/981
      for:
        - name
        - author
    - work: hadiyya
      at: 2/405
      for:
        - name
        - author
    - work: kahhala
      at: 12/148
      for:
        - name
        - author
  review:
    status: model-labelled
