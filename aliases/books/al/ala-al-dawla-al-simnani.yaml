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
