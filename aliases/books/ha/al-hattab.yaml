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
  relations:
    commentary-on:
      - mukhtasar-khalil
  ids:
    openiti: 0954HattabRucayniMaghribi.MawahibJalil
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
  ids:
    openiti: 0954HattabRucayniMaghribi.TahrirKalam
  review:
    status: model-labelled
