- id: umdat-al-muhtaj
  name:
    ar: عمدة المحتاج في علمي الأدوية والعلاج
    en: Umdat al-Muhtaj fi Ilmay al-Adwiya wa-l-Ilaj
    translit: ʻUmdat al-muḥtāj fī ʻilmay al-adwiyah wa-al-ʻilāj
  genres:
    - medicine
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/189
      for:
        - name
        - author
    - work: kahhala
      at: 1/194
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-rawda-al-bahiyya-fi-mudawat-al-amrad-al-jildiyya
  name:
    ar: الروضة البهية في مداواة الأمراض الجلدية
    en: al-Rawda al-Bahiyya fi Mudawat al-Amrad al-Jildiyya
    translit: al-Rawḍah al-bahīyah fī mudāwāt al-amrāḍ al-jildīyah
  genres:
    - medicine
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/189
      for:
        - name
        - author
    - work: idah
      at: 1/593
      for:
        - name
        - author
    - work: kahhala
      at: 1/194
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bahjat-al-ruasa-fi-amrad-al-nisa
  name:
    ar: بهجة الرؤساء في أمراض النساء
    en: Bahjat al-Ru'asa fi Amrad al-Nisa
  genres:
    - medicine
  prominence: 1
  sources:
    - work: kahhala
      at: 1/194
      for:
        - name
        - author
    - work: hadiyya
      at: 1/189
      for:
        - name
        - author
    - work: idah
      at: 1/200
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-dirasa-al-awwaliyya
  name:
    ar: الدراسة الأولية في الجغرافية الطبيعية
    en: al-Dirasa al-Awwaliyya fi al-Jughrafiya al-Tabi'iyya
  role: translator
  genres:
    - geography
  prominence: 1
  sources:
    - work: kahhala
      at: 1/194
      for:
        - author
    - work: hadiyya
      at: 1/189
      for:
        - name
        - author
    - work: idah
      at: 1/443
      for:
        - name
        - author
  review:
    status: model-labelled

- id: diya-al-nayyirayn-fi-mudawat-al-aynayn
  name:
    ar: ضياء النيرين في مداواة العينين
    en: Diya al-Nayyirayn fi Mudawat al-Aynayn
  role: translator
  genres:
    - medicine
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/189
      for:
        - name
        - author
    - work: idah
      at: 2/76
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nuzhat-al-iqbal-fi-mudawat-al-atfal
  name:
    ar: نزهة الإقبال في مداواة الأطفال
    en: Nuzhat al-Iqbal fi Mudawat al-Atfal
  genres:
    - medicine
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/189
      for:
        - name
        - author
    - work: idah
      at: 2/636
      for:
        - name
        - author
  review:
    status: model-labelled
