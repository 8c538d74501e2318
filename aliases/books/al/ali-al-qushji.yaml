- id: sharh-tajrid-al-qushji
  name:
    ar: شرح تجريد العقائد
    en: Sharh Tajrid al-Aqa'id
  genres:
    - creed
    - philosophy
  prominence: 2
  aliases:
    popular-name:
      - الشرح الجديد للتجريد
      - شرح القوشجي على التجريد
  relations:
    commentary-on:
      - tajrid-al-itiqad
  sources:
    - work: hadiyya
      at: 1/736
      for:
        - name
        - author
    - work: fihrist
      at: work_482
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-risala-al-fathiyya
  name:
    ar: الرسالة الفتحية
    en: al-Risala al-Fathiyya
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: kashf
      at: 2/1236
      for:
        - author
  review:
    status: model-labelled

- id: risalah-dar-hayat-li-al-qushji
  name:
    ar: رساله در هيئت للقوشجي
    en: Risalah dar Hay'at li-l-Qushji
    translit: Risālah dar hayʼat lil-Qūshjī
  language: fa
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: fihrist
      at: work_4319
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: unqud-al-zawahir
  name:
    ar: عنقود الزواهر
    en: Unqud al-Zawahir
    translit: ʻUnqūd al-zawāhir
  genres:
    - grammar
  prominence: 2
  sources:
    - work: kashf
      at: 2/1174
      for:
        - name
        - author
    - work: hadiyya
      at: 1/736
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mahbub-al-hamail
  name:
    ar: محبوب الحمائل في كشف المسائل
    en: Mahbub al-Hama'il fi Kashf al-Masa'il
    translit: Maḥbūb al-ḥamāʼil fī kashf al-masāʼil
  genres:
    - compendia
  prominence: 2
  sources:
    - work: kashf
      at: 2/1611
      for:
        - name
        - author
    - work: hadiyya
      at: 1/736
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-risala-al-muhammadiyya-fi-al-hisab-li-al-qushji
  name:
    ar: الرسالة المحمدية في الحساب للقوشجي
    en: al-Risala al-Muhammadiyya fi al-Hisab li-l-Qushji
    translit: al-Risālah al-Muḥammadīyah fī al-ḥisāb lil-Qūshjī
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: kashf
      at: 1/889
      for:
        - name
        - author
    - work: hadiyya
      at: 1/736
      for:
        - name
        - author
    - work: kahhala
      at: 7/227
      for:
        - name
        - author
  review:
    status: model-labelled

- id: masarrat-al-qulub-fi-daf-al-kurub
  name:
    ar: مسرة القلوب في دفع الكروب
    en: Masarrat al-Qulub fi Daf al-Kurub
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 7/227
      for:
        - name
        - author
    - work: hadiyya
      at: 1/736
      for:
        - name
        - author
    - work: kashf
      at: 2/1676
      for:
        - name
        - author
  review:
    status: model-labelled
