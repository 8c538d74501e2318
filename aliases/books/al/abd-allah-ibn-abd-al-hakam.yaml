- id: sirat-umar-ibn-abd-al-aziz-ibn-abd-al-hakam
  name:
    ar: سيرة عمر بن عبد العزيز
    en: Sirat Umar ibn Abd al-Aziz
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 6656
      editor: أحمد عبيد
      publisher: عالم الكتب
      place: بيروت
      year: 1404/1984
  ids:
    openiti: 0214IbnCabdHakamMisri.SiratCumarIbnCabdCaziz
  sources:
    - work: kahhala
      at: 6/67
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mukhtasar-al-saghir-ibn-abd-al-hakam
  name:
    ar: المختصر الصغير
    en: al-Mukhtasar al-Saghir
  genres:
    - maliki-fiqh
  prominence: 2
  editions:
    - shamela: 1206
      editor: عمر علي أبو بكر زاريا
      publisher: دار ابن القيم
      year: 1434/2013
  sources:
    - work: shamela
      at: "1206"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mukhtasar-al-kabir-li-abd-allah-ibn-abd-al-hakam
  name:
    ar: المختصر الكبير لعبد الله بن عبد الحكم
    en: al-Mukhtasar al-Kabir li-Abd Allah ibn Abd al-Hakam
  genres:
    - maliki-fiqh
  prominence: 2
  ids:
    openiti: 0214IbnCabdHakamMisri.MukhtasarKabir
  sources:
    - work: kahhala
      at: 6/67
      for:
        - name
        - author
    - work: tdv
      at: ibn-abdulhakem-abdullah
      for:
        - name
        - author
    - work: openiti
      at: 0214IbnCabdHakamMisri.MukhtasarKabir
      for:
        - name
        - author
  review:
    status: model-labelled
