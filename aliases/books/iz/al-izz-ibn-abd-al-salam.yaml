- id: qawaid-al-ahkam-fi-masalih-al-anam
  name:
    ar: قواعد الأحكام في مصالح الأنام
    en: Qawa'id al-Ahkam fi Masalih al-Anam
    translit: Qawāʻid al-aḥkām fī maṣāliḥ al-anām
  genres:
    - legal-maxims
    - usul-al-fiqh
  prominence: 4
  aliases:
    short-title:
      - قواعد الأحكام
    popular-name:
      - القواعد الكبرى
    english-gloss:
      - The Rules of Law concerning the Interests of Mankind
  editions:
    - shamela: 8608
      publisher: مكتبة الكليات الأزهرية
  ids:
    openiti: 0660SultanCulamaCizzDinDimashqi.QawacidAhkam
  review:
    status: model-labelled

- id: al-fawaid-fi-ikhtisar-al-maqasid
  name:
    ar: الفوائد في اختصار المقاصد
    en: al-Fawa'id fi Ikhtisar al-Maqasid
  genres:
    - legal-maxims
  prominence: 2
  aliases:
    popular-name:
      - القواعد الصغرى
  editions:
    - shamela: 6291
      editor: إياد خالد الطباع
      publisher: دار الفكر المعاصر
  relations:
    abridgement-of:
      - qawaid-al-ahkam-fi-masalih-al-anam
  ids:
    openiti: 0660SultanCulamaCizzDinDimashqi.FawaidFiIkhtisarMaqasid
  review:
    status: model-labelled

- id: tafsir-al-izz-ibn-abd-al-salam
  name:
    ar: تفسير العز بن عبد السلام
    en: Tafsir al-Izz ibn Abd al-Salam
  genres:
    - tafsir
  prominence: 2
  editions:
    - shamela: 5638
  relations:
    abridgement-of:
      - al-nukat-wa-al-uyun
  review:
    status: model-labelled

- id: bidayat-al-sul
  name:
    ar: بداية السول في تفضيل الرسول
    en: Bidayat al-Sul
  genres:
    - sira
  prominence: 2
  aliases:
    short-title:
      - بداية السول
    popular-name:
      - منية السول في تفضيل الرسول
  editions:
    - shamela: 348
      editor: محمد ناصر الدين الألباني
      publisher: المكتب الإسلامي
      canonical: true
      reason: Carries the title by which the work is usually cited.
    - shamela: 30051
  review:
    status: model-labelled

- id: al-imam-fi-bayan-adillat-al-ahkam
  name:
    ar: الإمام في بيان أدلة الأحكام
    en: al-Imam fi Bayan Adillat al-Ahkam
  genres:
    - usul-al-fiqh
  prominence: 2
  editions:
    - shamela: 6278
      editor: رضوان مختار بن غربية
      publisher: دار البشائر الإسلامية
  ids:
    openiti: 0660SultanCulamaCizzDinDimashqi.ImamFiBayan
  review:
    status: model-labelled

- id: al-ghaya-fi-ikhtisar-al-nihaya
  name:
    ar: الغاية في اختصار النهاية
    en: al-Ghaya fi Ikhtisar al-Nihaya
  genres:
    - shafii-fiqh
  prominence: 2
  editions:
    - shamela: 127703
  relations:
    abridgement-of:
      - nihayat-al-matlab
  ids:
    openiti: 0660SultanCulamaCizzDinDimashqi.GhayaFiIkhtisarNihaya
  review:
    status: model-labelled

- id: maqasid-al-riaya-li-huquq-allah
  name:
    ar: مقاصد الرعاية لحقوق الله
    en: Maqasid al-Ri'aya li-Huquq Allah
  genres:
    - piety
    - sufism
  prominence: 2
  editions:
    - shamela: 6875
  relations:
    abridgement-of:
      - al-riaya-li-huquq-allah
  ids:
    openiti: 0660SultanCulamaCizzDinDimashqi.MaqasidRicaya
  review:
    status: model-labelled
