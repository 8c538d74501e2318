- id: al-fann-al-islami
  name:
    ar: الفن الإسلامي في مصر
    en: al-Fann al-Islami fi Misr
    translit: al-Fann al-Islāmī fī Miṣr
  genres:
    - history
  prominence: 1
  ids:
    openiti: 1376ZakiMuhammadHasan.FannIslamiFiMisr
  sources:
    - work: openiti
      at: 1376ZakiMuhammadHasan.FannIslamiFiMisr
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-funun-al-iraniyya-fi-al-asr-al-islami
  name:
    ar: الفنون الإيرانية في العصر الإسلامي
    en: al-Funun al-Iraniyya fi al-Asr al-Islami
  genres:
    - history
  prominence: 1
  ids:
    openiti: 1376ZakiMuhammadHasan.FununIraniyya
  sources:
    - work: openiti
      at: 1376ZakiMuhammadHasan.FununIraniyya
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kunuz-al-fatimiyyin
  name:
    ar: كنوز الفاطميين
    en: Kunuz al-Fatimiyyin
  genres:
    - history
  prominence: 1
  ids:
    openiti: 1376ZakiMuhammadHasan.KunuzFatimiyya
  sources:
    - work: openiti
      at: 1376ZakiMuhammadHasan.KunuzFatimiyya
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-rahhala-al-muslimun-fi-al-usur-al-wusta
  name:
    ar: الرحالة المسلمون في العصور الوسطى
    en: al-Rahhala al-Muslimun fi al-Usur al-Wusta
  genres:
    - geography
  prominence: 1
  ids:
    openiti: 1376ZakiMuhammadHasan.RahhalaMuslimunFiCusurWusta
  sources:
    - work: openiti
      at: 1376ZakiMuhammadHasan.RahhalaMuslimunFiCusurWusta
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-taswir-fi-al-islam-inda-al-furs
  name:
    ar: التصوير في الإسلام عند الفرس
    en: al-Taswir fi al-Islam inda al-Furs
  genres:
    - history
  prominence: 1
  ids:
    openiti: 1376ZakiMuhammadHasan.TaswirFiIslamCindaFurs
  sources:
    - work: openiti
      at: 1376ZakiMuhammadHasan.TaswirFiIslamCindaFurs
      for:
        - name
        - author
  review:
    status: model-labelled
