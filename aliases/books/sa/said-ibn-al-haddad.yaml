- id: tawdih-al-mushkil
  name:
    ar: توضيح المشكل في القرآن
    en: Tawdih al-Mushkil fi al-Qur'an
    translit: Tawḍīḥ al-mushkil fī al-Qurʼān
  genres:
    - quranic-sciences
  prominence: 2
  sources:
    - work: kahhala
      at: 4/230
      for:
        - name
        - author
    - work: tdv
      at: ibnul-haddad-el-magribi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-istiwa-li-said-ibn-al-haddad
  name:
    ar: الاستواء لسعيد بن الحداد
    en: al-Istiwa li-Sa'id ibn al-Haddad
    translit: al-Istiwāʼ li-Saʻīd ibn al-Ḥaddād
  genres:
    - creed
  prominence: 2
  sources:
    - work: tdv
      at: ibnul-haddad-el-magribi
      for:
        - name
        - author
  review:
    status: model-labelled
