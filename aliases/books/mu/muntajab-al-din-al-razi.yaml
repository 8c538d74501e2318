- id: al-arbaun-an-al-arbain
  name:
    ar: الأربعون عن الأربعين من الأربعين
    en: al-Arba'un an al-Arba'in min al-Arba'in
    translit: al-Arbaʻūn ʻan al-arbaʻīn min al-arbaʻīn
  genres:
    - hadith-collections
  prominence: 2
  sources:
    - work: tdv
      at: muntecebuddin-el-kummi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fihrist-asami-ulama-al-shia-wa-musannifihim
  name:
    ar: فهرست أسامي علماء الشيعة ومصنفيهم
    en: Fihrist Asami Ulama al-Shi'a wa-Musannifihim
    translit: Fihrist asāmī ʻulamāʼ al-Shīʻah wa-muṣannifīhim
  genres:
    - bibliography
    - biography
  prominence: 2
  sources:
    - work: tdv
      at: muntecebuddin-el-kummi
      for:
        - name
        - author
  review:
    status: model-labelled
