- id: al-badr-al-tali
  name:
    ar: البدر الطالع من الضوء اللامع
    en: al-Badr al-Tali min al-Daw al-Lami
    translit: al-Badr al-ṭāliʻ min al-Ḍawʼ al-lāmiʻ
  genres:
    - biography
  prominence: 2
  relations:
    abridgement-of:
      - al-daw-al-lami
  sources:
    - work: hadiyya
      at: 1/140
      for:
        - name
        - author
    - work: kahhala
      at: 2/150
      for:
        - name
        - author
    - work: tdv
      at: ibn-abdusselam-el-menufi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-fayd-al-madid
  name:
    ar: الفيض المديد في أخبار النيل السعيد
    en: al-Fayd al-Madid fi Akhbar al-Nil al-Sa'id
    translit: al-Fayḍ al-madīd fī akhbār al-Nīl al-saʻīd
  genres:
    - geography
    - history
  prominence: 2
  sources:
    - work: kashf
      at: 2/1304
      for:
        - name
        - author
    - work: hadiyya
      at: 1/141
      for:
        - name
        - author
    - work: tdv
      at: ibn-abdusselam-el-menufi
      for:
        - name
        - author
  review:
    status: model-labelled
