- id: wafa-al-wafa
  name:
    ar: وفاء الوفاء بأخبار دار المصطفى
    en: Wafa al-Wafa
    translit: Wafāʼ al-wafāʼ bi-akhbār dār al-Muṣṭafá
  genres:
    - history
    - geography
  prominence: 3
  aliases:
    short-title:
      - وفاء الوفاء
  editions:
    - shamela: 23695
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1419
      volumes: 4
  ids:
    openiti: 0911Samhudi.WafaWafa
  sources:
    - work: hadiyya
      at: 1/740
      for:
        - author
    - work: fihrist
      at: work_20832
      for:
        - name
        - author
  review:
    status: model-labelled

- id: khulasat-al-wafa
  name:
    ar: خلاصة الوفا بأخبار دار المصطفى
    en: Khulasat al-Wafa
  role: abridger
  genres:
    - history
    - geography
  prominence: 2
  aliases:
    short-title:
      - خلاصة الوفا
  editions:
    - shamela: 31372
      editor: محمد الأمين محمد محمود أحمد الجكني
  relations:
    abridgement-of:
      - wafa-al-wafa
  ids:
    openiti: 0911Samhudi.KhulasatWafa
  sources:
    - work: hadiyya
      at: 1/740
      for:
        - name
        - author
    - work: kahhala
      at: 7/129
      for:
        - author
    - work: fihrist
      at: work_814
      for:
        - author
  review:
    status: model-labelled

- id: al-maqalat-al-musfira
  name:
    ar: المقالات المسفرة عن دلائل المغفرة
    en: al-Maqalat al-Musfira
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 17090
      publisher: مجلة آفاق الثقافة والتراث
      year: 1427
  ids:
    openiti: 0911Samhudi.MaqalatMusfira
  sources:
    - work: openiti
      at: 0911Samhudi.MaqalatMusfira
      for:
        - author
    - work: shamela
      at: "17090"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: jawahir-al-iqdayn
  name:
    ar: جواهر العقدين في فضل الشرفين
    en: Jawahir al-Iqdayn fi Fadl al-Sharafayn
    translit: Jawāhir al-ʻiqdayn fī faḍl al-sharafayn
  genres:
    - piety
    - biography
  prominence: 2
  sources:
    - work: kashf
      at: 1/614
      for:
        - name
        - author
    - work: hadiyya
      at: 1/740
      for:
        - name
        - author
    - work: kahhala
      at: 7/129
      for:
        - name
        - author
    - work: tdv
      at: semhudi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: durar-al-sumut
  name:
    ar: درر السموط فيما للوضوء من الشروط
    en: Durar al-Sumut fima li-l-Wudu min al-Shurut
    translit: Durar al-sumūṭ fīmā lil-wuḍūʼ min al-shurūṭ
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/740
      for:
        - name
        - author
    - work: idah
      at: 1/466
      for:
        - name
        - author
    - work: tdv
      at: semhudi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: shifa-al-ashwaq
  name:
    ar: شفاء الأشواق لحكم ما يكثر بيعه في الأسواق
    en: Shifa al-Ashwaq li-Hukm ma Yakthuru Bay'uhu fi al-Aswaq
    translit: Shifāʼ al-ashwāq li-ḥukm mā yakthuru bayʻuhu fī al-aswāq
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: kashf
      at: 2/1049
      for:
        - name
        - author
    - work: hadiyya
      at: 1/740
      for:
        - name
        - author
    - work: kahhala
      at: 7/129
      for:
        - name
        - author
  review:
    status: model-labelled

- id: umniyyat-al-mutanin
  name:
    ar: أمنية المعتنين بروضة الطالبين
    en: Umniyyat al-Mu'tanin bi-Rawdat al-Talibin
    translit: Umnīyat al-muʻtanīn bi-Rawḍat al-ṭālibīn
  genres:
    - shafii-fiqh
  prominence: 2
  relations:
    gloss-on:
      - rawdat-al-talibin
  sources:
    - work: hadiyya
      at: 1/740
      for:
        - name
        - author
    - work: idah
      at: 1/127
      for:
        - name
        - author
    - work: kahhala
      at: 7/129
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-lulu-al-manthur
  name:
    ar: اللؤلؤ المنثور في نصيحة ولاة الأمور
    en: al-Lu'lu al-Manthur fi Nasihat Wulat al-Umur
    translit: al-Luʼluʼ al-manthūr fī naṣīḥat wulāt al-umūr
  genres:
    - governance
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/740
      for:
        - name
        - author
    - work: idah
      at: 2/417
      for:
        - name
        - author
    - work: kahhala
      at: 7/129
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mawahib-al-karim-al-fattah
  name:
    ar: مواهب الكريم الفتاح في المسبوق المشتغل بالاستفتاح
    en: Mawahib al-Karim al-Fattah fi al-Masbuq al-Mushtaghil bi-l-Istiftah
    translit: Mawāhib al-Karīm al-Fattāḥ fī al-masbūq al-mushtaghil bi-al-istiftāḥ
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: kashf
      at: 2/1896
      for:
        - name
        - author
    - work: hadiyya
      at: 1/740
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-anwar-al-saniyya-fi-ajwibat-al-asila-al-yamaniyya
  name:
    ar: الأنوار السنية في أجوبة الأسئلة اليمنية
    en: al-Anwar al-Saniyya fi Ajwibat al-As'ila al-Yamaniyya
    translit: al-Anwār al-sanīyah fī ajwibat al-asʼilah al-Yamanīyah
  genres:
    - fatwas
  prominence: 2
  sources:
    - work: kashf
      at: 1/194
      for:
        - name
        - author
    - work: hadiyya
      at: 1/740
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tib-al-kalam
  name:
    ar: طيب الكلام بفوائد السلام
    en: Tib al-Kalam bi-Fawa'id al-Salam
    translit: Ṭīb al-kalām bi-fawāʼid al-salām
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: kashf
      at: 2/1119
      for:
        - name
        - author
    - work: hadiyya
      at: 1/740
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-iqd-al-farid-fi-ahkam-al-taqlid
  name:
    ar: العقد الفريد في أحكام التقليد
    en: al-Iqd al-Farid fi Ahkam al-Taqlid
    translit: al-ʻIqd al-farīd fī aḥkām al-taqlīd
  genres:
    - usul-al-fiqh
  prominence: 2
  sources:
    - work: kashf
      at: 2/1151
      for:
        - name
        - author
    - work: hadiyya
      at: 1/740
      for:
        - name
        - author
  review:
    status: model-labelled
