- id: ghayth-al-naf
  name:
    ar: غيث النفع في القراءات السبع
    en: Ghayth al-Naf
    translit: Ghayth al-nafʻ fī al-qirāʼāt al-sabʻ
  genres:
    - recitation
  prominence: 3
  aliases:
    short-title:
      - غيث النفع
  editions:
    - shamela: 27083
      editor: أحمد محمود عبد السميع الشافعي الحفيان
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1425/2004
  ids:
    openiti: 1118IbnMuhammadNuriSafaqsi.GhaythNafc
  sources:
    - work: kahhala
      at: 7/201
      for:
        - name
        - author
    - work: zirikli
      at: الصفاقسي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tanbih-al-ghafilin-wa-irshad-al-jahilin
  name:
    ar: تنبيه الغافلين وإرشاد الجاهلين
    en: Tanbih al-Ghafilin wa-Irshad al-Jahilin
  genres:
    - recitation
  prominence: 2
  editions:
    - shamela: 10929
      editor: محمد الشاذلي النيفر
      publisher: مؤسسات عبد الكريم بن عبد الله
  ids:
    openiti: 1118IbnMuhammadNuriSafaqsi.TanbihGhafilin
  sources:
    - work: kahhala
      at: 7/201
      for:
        - name
        - author
    - work: zirikli
      at: الصفاقسي
      for:
        - name
        - author
  review:
    status: model-labelled
