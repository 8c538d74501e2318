- id: tuhfat-al-ikhwan-fi-al-halal-wa-al-haram-min-al-hayawan
  name:
    ar: تحفة الإخوان في الحلال والحرام من الحيوان
    en: Tuhfat al-Ikhwan fi al-Halal wa-l-Haram min al-Hayawan
    translit: Tuḥfat al-ikhwān fī al-ḥalāl wa-al-ḥarām min al-ḥayawān
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/345
      for:
        - name
        - author
    - work: idah
      at: 1/239
      for:
        - name
        - author
    - work: kahhala
      at: 12/3
      for:
        - name
        - author
    - work: tdv
      at: trabzoni-mehmed
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ithafat-al-saniyya-fi-al-ahadith-al-qudsiyya
  name:
    ar: الإتحافات السنية في الأحاديث القدسية لمحمد بن محمود الطربزوني
    en: al-Ithafat al-Saniyya fi al-Ahadith al-Qudsiyya li-Muhammad ibn Mahmud al-Tarabzuni
    translit: al-Itḥāfāt al-sanīyah fī al-aḥādīth al-qudsīyah li-Muḥammad ibn Maḥmūd al-Ṭarabzūnī
  genres:
    - hadith-collections
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/345
      for:
        - name
        - author
    - work: idah
      at: 1/13
      for:
        - name
        - author
    - work: kahhala
      at: 12/3
      for:
        - author
      says:
        name: الاتحاف السنية في الأحاديث القدسية
    - work: tdv
      at: trabzoni-mehmed
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-durr-al-muntazim-fi-sharh-al-hizb-al-azam
  name:
    ar: الدر المنتظم في شرح الحزب الأعظم
    en: al-Durr al-Muntazim fi Sharh al-Hizb al-A'zam
  genres:
    - piety
  prominence: 1
  relations:
    commentary-on:
      - al-hizb-al-azam
  sources:
    - work: kahhala
      at: 12/3
      for:
        - name
        - author
    - work: hadiyya
      at: 2/345
      for:
        - author
    - work: idah
      at: 1/450
      for:
        - author
    - work: tdv
      at: trabzoni-mehmed
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-durar-al-thamina
  name:
    ar: الدرر الثمينة في فضائل الآيات والسور العظيمة
    en: al-Durar al-Thamina fi Fada'il al-Ayat wa-l-Suwar al-Azima
  genres:
    - quranic-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/345
      for:
        - name
        - author
    - work: idah
      at: 1/465
      for:
        - name
        - author
  review:
    status: model-labelled
