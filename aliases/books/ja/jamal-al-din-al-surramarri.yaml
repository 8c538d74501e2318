- id: khasais-sayyid-al-alamin
  name:
    ar: خصائص سيد العالمين وما له من المناقب العجائب
    en: Khasa'is Sayyid al-Alamin
  genres:
    - sira
  prominence: 1
  editions:
    - shamela: 20594
      editor: خالد بن منصور المطلق
      year: 1436/2015
  ids:
    openiti: 0776JamalDinSurramarri.KhasaisSayyidCalamin
  sources:
    - work: openiti
      at: 0776JamalDinSurramarri.KhasaisSayyidCalamin
      for:
        - author
    - work: shamela
      at: "20594"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nahj-al-rashad-fi-nazm-al-itiqad
  name:
    ar: نهج الرشاد في نظم الاعتقاد
    en: Nahj al-Rashad fi Nazm al-I'tiqad
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 13637
      editor: أبو المنذر المنياوي
      year: 1435/2014
  ids:
    openiti: 0776JamalDinSurramarri.NahjRashad
  sources:
    - work: hadiyya
      at: 2/558
      for:
        - name
        - author
    - work: kahhala
      at: 13/332
      for:
        - name
        - author
  review:
    status: model-labelled

- id: shifa-al-alam
  name:
    ar: شفاء الآلام في طب أهل الإسلام
    en: Shifa al-Alam fi Tibb Ahl al-Islam
    translit: Shifāʼ al-ālām fī ṭibb ahl al-Islām
  genres:
    - medicine
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/558
      for:
        - author
    - work: idah
      at: 2/49
      for:
        - name
        - author
    - work: kahhala
      at: 13/332
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sihah-al-ahkam-wa-silah-al-hukkam
  name:
    ar: صحاح الأحكام وسلاح الحكام
    en: Sihah al-Ahkam wa-Silah al-Hukkam
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: kahhala
      at: 13/332
      for:
        - name
        - author
    - work: hadiyya
      at: 2/558
      for:
        - name
        - author
    - work: kashf
      at: 2/1070
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ifadat-al-manzuma-fi-al-ibadat-al-makhtuma
  name:
    ar: الإفادات المنظومة في العبادات المختومة
    en: al-Ifadat al-Manzuma fi al-Ibadat al-Makhtuma
  genres:
    - fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 13/332
      for:
        - name
        - author
    - work: hadiyya
      at: 2/558
      for:
        - name
        - author
    - work: kashf
      at: 1/131
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ghayth-al-sahaba-fi-fadl-al-sahaba
  name:
    ar: غيث السحابة في فضل الصحابة
    en: Ghayth al-Sahaba fi Fadl al-Sahaba
  genres:
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/558
      for:
        - name
        - author
    - work: kashf
      at: 2/1213
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-muqaddima-al-lulua-fi-al-nahw
  name:
    ar: المقدمة اللؤلؤة في النحو
    en: al-Muqaddima al-Lu'lu'a fi al-Nahw
  genres:
    - grammar
  prominence: 1
  ids:
    openiti: 0776JamalDinSurramarri.MuqaddimaLulua
  sources:
    - work: openiti
      at: 0776JamalDinSurramarri.MuqaddimaLulua
      for:
        - name
        - author
  review:
    status: model-labelled
