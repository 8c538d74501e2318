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

- id: al-aqida-al-nuriyya
  name:
    ar: العقيدة النورية في معتقد السادة الأشعرية
    en: al-Aqida al-Nuriyya fi Mu'taqad al-Sada al-Ash'ariyya
    translit: al-ʻAqīdah al-Nūrīyah fī muʻtaqad al-sādah al-Ashʻarīyah
  genres:
    - creed
  prominence: 2
  sources:
    - work: kahhala
      at: 7/201
      for:
        - name
        - author
    - work: tdv
      at: nuri-ali-b-salim
      for:
        - name
        - author
  review:
    status: model-labelled

- id: muin-al-sailin
  name:
    ar: معين السائلين من فضل رب العالمين
    en: Mu'in al-Sa'ilin min Fadl Rabb al-Alamin
    translit: Muʻīn al-sāʼilīn min faḍl Rabb al-ʻālamīn
  genres:
    - piety
  prominence: 2
  sources:
    - work: kahhala
      at: 7/201
      for:
        - name
        - author
    - work: tdv
      at: nuri-ali-b-salim
      for:
        - name
        - author
  review:
    status: model-labelled
