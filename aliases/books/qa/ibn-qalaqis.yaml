- id: al-zahr-al-basim-fi-awsaf-abi-al-qasim
  name:
    ar: الزهر الباسم في أوصاف أبي القاسم
    en: al-Zahr al-Basim fi Awsaf Abi al-Qasim
    translit: al-Zahr al-bāsim fī awṣāf Abī al-Qāsim
  genres:
    - literature
  prominence: 2
  sources:
    - work: kashf
      at: 2/958
      for:
        - author
      says:
        name: الزهر الباسم في أوصاف القاسم
    - work: hadiyya
      at: 2/492
      for:
        - name
        - author
    - work: kahhala
      at: 13/97
      for:
        - author
      says:
        name: الزهر الباسم في أوصاف القاسم
  review:
    status: model-labelled

- id: rawdat-al-azhar-li-ibn-qalaqis
  name:
    ar: روضة الأزهار لابن قلاقس
    en: Rawdat al-Azhar li-Ibn Qalaqis
    translit: Rawḍat al-azhār li-Ibn Qalāqis
  genres:
    - literature
  prominence: 2
  sources:
    - work: kashf
      at: 1/923
      for:
        - name
        - author
    - work: hadiyya
      at: 2/492
      for:
        - name
        - author
    - work: kahhala
      at: 13/97
      for:
        - name
        - author
  review:
    status: model-labelled
