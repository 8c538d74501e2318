- id: al-fawaid-li-ahmad-ibn-kamil-al-shajari
  name:
    ar: الفوائد لأحمد بن كامل الشجري
    en: al-Fawa'id li-Ahmad ibn Kamil al-Shajari
    translit: al-Fawāʼid li-Aḥmad ibn Kāmil al-Shajarī
  genres:
    - hadith-collections
  prominence: 1
  ids:
    openiti: 0350AhmadIbnKamilIbnKhalaf.Fawaid
  sources:
    - work: openiti
      at: 0350AhmadIbnKamilIbnKhalaf.Fawaid
      for:
        - name
        - author
  review:
    status: model-labelled

- id: gharib-al-quran-ahmad-ibn-kamil-al-shajari
  name:
    ar: غريب القرآن لأحمد بن كامل الشجري
    en: Gharib al-Qur'an li-Ahmad ibn Kamil al-Shajari
  genres:
    - quranic-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 2/52
      for:
        - name
        - author
    - work: hadiyya
      at: 1/64
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mujaz-al-tawil-an-mujiz-al-tanzil
  name:
    ar: موجز التأويل عن معجز التنزيل
    en: Mujaz al-Ta'wil an Mu'jiz al-Tanzil
  genres:
    - tafsir
  prominence: 1
  sources:
    - work: kahhala
      at: 2/52
      for:
        - author
    - work: idah
      at: 2/604
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-shurut-al-saghir-ahmad-ibn-kamil-al-shajari
  name:
    ar: الشروط الصغير لأحمد بن كامل الشجري
    en: al-Shurut al-Saghir li-Ahmad ibn Kamil al-Shajari
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/64
      for:
        - name
        - author
    - work: idah
      at: 2/305
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-shurut-al-kabir-ahmad-ibn-kamil-al-shajari
  name:
    ar: الشروط الكبير لأحمد بن كامل الشجري
    en: al-Shurut al-Kabir li-Ahmad ibn Kamil al-Shajari
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/64
      for:
        - name
        - author
    - work: idah
      at: 2/305
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-taqrib-fi-kashf-al-gharib
  name:
    ar: التقريب في كشف الغريب
    en: al-Taqrib fi Kashf al-Gharib
  genres:
    - quranic-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/64
      for:
        - name
        - author
    - work: idah
      at: 2/283
      for:
        - name
        - author
  review:
    status: model-labelled
