- id: mawahib-al-jalil
  name:
    ar: مواهب الجليل في شرح مختصر خليل
    en: Mawahib al-Jalil
    translit: Mawāhib al-Jalīl fī sharḥ Mukhtaṣar Khalīl
  genres:
    - maliki-fiqh
  prominence: 3
  aliases:
    short-title:
      - مواهب الجليل
  editions:
    - shamela: 569
      publisher: دار الفكر
      year: 1412/1992
      volumes: 6
  relations:
    commentary-on:
      - mukhtasar-khalil
  ids:
    openiti: 0954HattabRucayniMaghribi.MawahibJalil
  sources:
    - work: hadiyya
      at: 2/242
      for:
        - author
    - work: kahhala
      at: 11/230
      for:
        - name
        - author
    - work: zirikli
      at: الحطاب
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mutammimat-al-ajurrumiyya
  name:
    ar: متممة الآجرومية
    en: Mutammimat al-Ajurrumiyya
    translit: Mutammimat al-Ājurrūmīyah
  genres:
    - grammar
  prominence: 3
  aliases:
    short-title:
      - المتممة
  editions:
    - shamela: 4234
  relations:
    continuation-of:
      - al-ajurrumiyya
  ids:
    openiti: 0954HattabRucayniMaghribi.MutammimatAjrumiyya
  sources:
    - work: idah
      at: 2/426
      for:
        - name
        - author
    - work: hadiyya
      at: 2/242
      for:
        - name
        - author
    - work: kahhala
      at: 11/230
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tahrir-al-kalam-fi-masail-al-iltizam
  name:
    ar: تحرير الكلام في مسائل الالتزام
    en: Tahrir al-Kalam fi Masa'il al-Iltizam
  genres:
    - maliki-fiqh
  prominence: 2
  editions:
    - shamela: 14552
      editor: عبد السلام محمد الشريف
      publisher: دار الغرب الإسلامي
      place: بيروت
      year: 1404/1984
  ids:
    openiti: 0954HattabRucayniMaghribi.TahrirKalam
  sources:
    - work: idah
      at: 1/233
      for:
        - name
        - author
    - work: hadiyya
      at: 2/242
      for:
        - name
        - author
    - work: zirikli
      at: الحطاب
      for:
        - name
        - author
  review:
    status: model-labelled
