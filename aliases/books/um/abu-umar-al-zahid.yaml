- id: al-asharat-fi-gharib-al-lugha
  name:
    ar: العشرات في غريب اللغة
    en: al-Asharat fi Gharib al-Lugha
  genres:
    - dictionaries
  prominence: 1
  editions:
    - shamela: 7053
      editor: يحيى عبد الرؤوف جبر
      publisher: المطبعة الوطنية
      place: عمّان
  ids:
    openiti: 0345IbnCabdWahidGhulamThaclab.CasharatFiGharibLugha
  sources:
    - work: idah
      at: 2/314
      for:
        - author
    - work: hadiyya
      at: 2/42
      for:
        - author
  review:
    status: model-labelled

- id: al-maqsur-wa-al-mamdud-abu-umar-al-zahid
  name:
    ar: المقصور والممدود
    en: al-Maqsur wa-l-Mamdud
  attribution: disputed
  attribution_note: It is published as ascribed to Abu Umar al-Zahid.
  genres:
    - philology
  prominence: 1
  editions:
    - shamela: 14569
      editor: محمد جبار المعيبد
      publisher: مجلة معهد المخطوطات العربية
      volumes: 1
  ids:
    openiti: 0345IbnCabdWahidGhulamThaclab.MaqsurWaMamdud
  review:
    status: model-labelled

- id: yaqutat-al-sirat
  name:
    ar: ياقوتة الصراط في تفسير غريب القرآن
    en: Yaqutat al-Sirat
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 6887
      editor: محمد بن يعقوب التركستاني
      publisher: مكتبة العلوم والحكم
      place: المدينة المنورة
      year: 1423/2002
  ids:
    openiti: 0345IbnCabdWahidGhulamThaclab.YaqutatSirat
  sources:
    - work: openiti
      at: 0345IbnCabdWahidGhulamThaclab.YaqutatSirat
      for:
        - author
    - work: shamela
      at: "6887"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mustahsan-li-abi-umar-al-zahid
  name:
    ar: المستحسن لأبي عمر الزاهد
    en: al-Mustahsan li-Abi Umar al-Zahid
  genres:
    - philology
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/42
      for:
        - name
        - author
    - work: kahhala
      at: 10/266
      for:
        - name
        - author
    - work: tdv
      at: gulamu-saleb
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-yawaqit-fi-al-lugha
  name:
    ar: اليواقيت في اللغة
    en: al-Yawaqit fi al-Lugha
    translit: al-Yawāqīt fī al-lughah
  genres:
    - philology
  prominence: 2
  sources:
    - work: kashf
      at: 2/2053
      for:
        - name
        - author
    - work: hadiyya
      at: 2/42
      for:
        - name
        - author
    - work: kahhala
      at: 10/266
      for:
        - author
      says:
        name: اليواقيت
  review:
    status: model-labelled
