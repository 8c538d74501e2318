- id: multaqa-al-bihar
  name:
    ar: ملتقى البحار من منتقى الأخبار
    en: Multaqa al-Bihar min Muntaqa al-Akhbar
    translit: Multaqá al-biḥār min muntaqá al-akhbār
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: kashf
      at: 2/1816
      for:
        - name
        - author
    - work: hadiyya
      at: 2/140
      for:
        - name
        - author
    - work: kahhala
      at: 12/6
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nisab-al-dharai-ila-talim-al-sharai
  name:
    ar: نصاب الذرائع إلى تعليم الشرائع
    en: Nisab al-Dhara'i ila Ta'lim al-Shara'i
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/140
      for:
        - name
        - author
    - work: kashf
      at: 2/1954
      for:
        - name
        - author
    - work: idah
      at: 2/649
      for:
        - name
        - author
  review:
    status: model-labelled
