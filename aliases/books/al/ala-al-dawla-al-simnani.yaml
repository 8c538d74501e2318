- id: al-urwa-li-ahl-al-khalwa
  name:
    ar: العروة لأهل الخلوة والجلوة
    en: al-Urwa li-Ahl al-Khalwa
  genres:
    - sufism
  prominence: 2
  sources:
    - work: kashf
      at: 2/1133
      for:
        - name
        - author
    - work: hadiyya
      at: 1/108
      for:
        - name
        - author
  review:
    status: model-labelled

- id: najm-al-qiran
  name:
    ar: نجم القران في تأويلات القرآن
    en: Najm al-Qiran fi Ta'wilat al-Qur'an
    translit: Najm al-qirān fī taʼwīlāt al-Qurʼān
  genres:
    - tafsir
  prominence: 2
  sources:
    - work: kashf
      at: 2/1930
      for:
        - name
        - author
    - work: hadiyya
      at: 1/108
      for:
        - name
        - author
    - work: tdv
      at: alauddevle-i-simnani
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mawarid-al-shawarid
  name:
    ar: موارد الشوارد
    en: Mawarid al-Shawarid
    translit: Mawārid al-shawārid
  genres:
    - sufism
  prominence: 2
  sources:
    - work: kashf
      at: 2/1888
      for:
        - name
        - author
    - work: hadiyya
      at: 1/108
      for:
        - name
        - author
    - work: kahhala
      at: 6/291
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sirbal-al-bal
  name:
    ar: سربال البال
    en: Sirbal al-Bal
  language: fa
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/108
      for:
        - author
      says:
        name: سر البال في أطوار سلوك أهل الحال
    - work: kashf
      at: 2/986
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: madarij-al-maarij
  name:
    ar: مدارج المعارج
    en: Madarij al-Ma'arij
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/108
      for:
        - name
        - author
    - work: kashf
      at: 2/1640
      for:
        - name
        - author
  review:
    status: model-labelled

- id: adab-al-khalwa-ala-al-dawla-al-simnani
  name:
    ar: آداب الخلوة لعلاء الدولة السمناني
    en: Adab al-Khalwa li-Ala al-Dawla al-Simnani
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/108
      for:
        - name
        - author
    - work: kashf
      at: 1/42
      for:
        - name
        - author
  review:
    status: model-labelled
