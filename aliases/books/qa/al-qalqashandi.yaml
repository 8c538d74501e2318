- id: subh-al-asha
  name:
    ar: صبح الأعشى في صناعة الإنشا
    en: Subh al-A'sha
    translit: Ṣubḥ al-aʻshá fī ṣināʻat al-inshā
  genres:
    - literature
    - history
  prominence: 3
  aliases:
    short-title:
      - صبح الأعشى
    english-gloss:
      - The Dawn of the Blind
      - Daybreak for the Night-Blind
      - Dawn for the Night-Blind
  editions:
    - shamela: 9429
      publisher: دار الكتب العلمية
  ids:
    openiti: 0821Qalqashandi.SubhAcsha
  sources:
    - work: kashf
      at: 2/1070
      for:
        - name
        - author
    - work: hadiyya
      at: 1/122
      for:
        - name
        - author
    - work: kahhala
      at: 1/317
      for:
        - author
    - work: fihrist
      at: work_1547
      for:
        - author
  review:
    status: model-labelled

- id: nihayat-al-arab-al-qalqashandi
  name:
    ar: نهاية الأرب في معرفة أنساب العرب
    en: Nihayat al-Arab fi Ma'rifat Ansab al-Arab
  genres:
    - genealogy
  prominence: 2
  editions:
    - shamela: 31382
      editor: إبراهيم الإبياري
      publisher: دار الكتاب اللبناني
      place: بيروت
      year: 1400/1980
  ids:
    openiti: 0821Qalqashandi.NihayatArab
  sources:
    - work: hadiyya
      at: 1/122
      for:
        - author
    - work: kahhala
      at: 1/317
      for:
        - author
  review:
    status: model-labelled

- id: qalaid-al-juman
  name:
    ar: قلائد الجمان في التعريف بقبائل عرب الزمان
    en: Qala'id al-Juman
  genres:
    - genealogy
  prominence: 2
  editions:
    - shamela: 315
      editor: إبراهيم الإبياري
      publisher: دار الكتاب المصري
      year: 1402/1982
  ids:
    openiti: 0821Qalqashandi.QalaidJuman
  sources:
    - work: hadiyya
      at: 1/122
      for:
        - name
        - author
    - work: fihrist
      at: work_2388
      for:
        - author
  review:
    status: model-labelled

- id: maathir-al-inafa
  name:
    ar: مآثر الإنافة في معالم الخلافة
    en: Ma'athir al-Inafa
  genres:
    - governance
  prominence: 2
  aliases:
    short-title:
      - مآثر الإنافة
  editions:
    - shamela: 8460
      editor: عبد الستار أحمد فراج
      publisher: مطبعة حكومة الكويت
      place: الكويت
      year: 1985 CE
      volumes: 13
  ids:
    openiti: 0821Qalqashandi.Maathir
  sources:
    - work: shamela
      at: "8460"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hilyat-al-fadl-wa-zinat-al-karam
  name:
    ar: حلية الفضل وزينة الكرم في المفاخرة بين السيف والقلم
    en: Hilyat al-Fadl wa-Zinat al-Karam fi al-Mufakhara bayna al-Sayf wa-l-Qalam
    translit: Ḥilyat al-faḍl wa-zīnat al-karam fī al-mufākharah bayna al-sayf wa-al-qalam
  genres:
    - literature
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/122
      for:
        - name
        - author
    - work: idah
      at: 1/421
      for:
        - name
        - author
    - work: kahhala
      at: 1/317
      for:
        - name
        - author
    - work: tdv
      at: kalkasendi
      for:
        - name
        - author
  review:
    status: model-labelled
