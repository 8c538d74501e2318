- id: umdat-al-salik
  name:
    ar: عمدة السالك وعدة الناسك
    en: Umdat al-Salik
    translit: ʻUmdat al-sālik wa-ʻuddat al-nāsik
  genres:
    - shafii-fiqh
  prominence: 3
  aliases:
    short-title:
      - عمدة السالك
    english-title:
      - Reliance of the Traveller
    english-gloss:
      - The Reliance of the Traveller and Tools of the Worshipper
  editions:
    - shamela: 37344
      editor: عبد الله بن إبراهيم الأنصاري
      year: 1982 CE
  ids:
    openiti: 0769IbnLuluShihabDinIbnNaqibShafici.CumdatSalik
  sources:
    - work: idah
      at: 2/121
      for:
        - name
        - author
    - work: hadiyya
      at: 1/112
      for:
        - name
        - author
    - work: kahhala
      at: 2/55
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tarshih-al-madhhab
  name:
    ar: ترشيح المذهب في تصحيح المهذب
    en: Tarshih al-Madhhab fi Tashih al-Muhadhdhab
    translit: Tarshīḥ al-madhhab fī taṣḥīḥ al-Muhadhdhab
  genres:
    - shafii-fiqh
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/112
      for:
        - author
      says:
        name: ترشيح المذهب في تصحيح المذهب في الفروع
    - work: idah
      at: 1/281
      for:
        - name
        - author
    - work: kahhala
      at: 2/55
      for:
        - name
        - author
    - work: tdv
      at: ibnun-nakib-el-misri
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tashil-al-hidaya-wa-tahsil-al-kifaya
  name:
    ar: تسهيل الهداية وتحصيل الكفاية
    en: Tashil al-Hidaya wa-Tahsil al-Kifaya
    translit: Tashīl al-hidāyah wa-taḥṣīl al-Kifāyah
  genres:
    - shafii-fiqh
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/112
      for:
        - name
        - author
    - work: idah
      at: 1/289
      for:
        - name
        - author
    - work: tdv
      at: ibnun-nakib-el-misri
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nukat-al-tanbih-ibn-al-naqib-al-misri
  name:
    ar: نكت التنبيه لابن النقيب المصري
    en: Nukat al-Tanbih li-Ibn al-Naqib al-Misri
  genres:
    - shafii-fiqh
  prominence: 1
  relations:
    commentary-on:
      - al-tanbih-al-shirazi
  sources:
    - work: hadiyya
      at: 1/112
      for:
        - name
        - author
    - work: idah
      at: 2/677
      for:
        - name
        - author
  review:
    status: model-labelled
