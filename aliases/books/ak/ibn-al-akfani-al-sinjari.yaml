- id: nukhab-al-dhakhair-fi-ahwal-al-jawahir
  name:
    ar: نخب الذخائر في أحوال الجواهر
    en: Nukhab al-Dhakha'ir fi Ahwal al-Jawahir
  genres:
    - other-sciences
  prominence: 1
  editions:
    - shamela: 693
  ids:
    openiti: 0749IbnAkfaniSinjari.NukhabDhakhair
  sources:
    - work: kahhala
      at: 8/200
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nihayat-al-qasd
  name:
    ar: نهاية القصد في صناعة الفصد
    en: Nihayat al-Qasd fi Sina'at al-Fasd
    translit: Nihāyat al-qaṣd fī ṣināʻat al-faṣd
  genres:
    - medicine
  prominence: 2
  sources:
    - work: kashf
      at: 2/1990
      for:
        - name
        - author
    - work: hadiyya
      at: 2/155
      for:
        - name
        - author
    - work: idah
      at: 2/692
      for:
        - name
        - author
    - work: kahhala
      at: 8/200
      for:
        - name
        - author
    - work: tdv
      at: ibnul-ekfani
      for:
        - name
        - author
  review:
    status: model-labelled

- id: irshad-al-qasid
  name:
    ar: إرشاد القاصد إلى أسنى المقاصد
    en: Irshad al-Qasid ila Asna al-Maqasid
    translit: Irshād al-qāṣid ilá asná al-maqāṣid
  genres:
    - compendia
  prominence: 2
  ids:
    openiti: 0749IbnAkfaniSinjari.IrshadQasid
  sources:
    - work: hadiyya
      at: 2/155
      for:
        - name
        - author
    - work: kahhala
      at: 8/200
      for:
        - name
        - author
    - work: fihrist
      at: work_1216
      for:
        - name
        - author
    - work: openiti
      at: 0749IbnAkfaniSinjari.IrshadQasid
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ghunyat-al-labib-inda-ghaybat-al-tabib
  name:
    ar: غنية اللبيب عند غيبة الطبيب
    en: Ghunyat al-Labib inda Ghaybat al-Tabib
    translit: Ghunyat al-labīb ʻinda ghaybat al-ṭabīb
  genres:
    - medicine
  prominence: 2
  sources:
    - work: kashf
      at: 2/1211
      for:
        - author
    - work: hadiyya
      at: 2/155
      for:
        - author
    - work: kahhala
      at: 8/200
      for:
        - name
        - author
    - work: tdv
      at: ibnul-ekfani
      for:
        - name
        - author
    - work: fihrist
      at: work_2233
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kashf-al-rayn
  name:
    ar: كشف الرين في أحوال العين
    en: Kashf al-Rayn fi Ahwal al-Ayn
    translit: Kashf al-rayn fī aḥwāl al-ʻayn
  genres:
    - medicine
  prominence: 2
  ids:
    openiti: 0749IbnAkfaniSinjari.KashfRayn
  sources:
    - work: kashf
      at: 2/1490
      for:
        - name
        - author
    - work: openiti
      at: 0749IbnAkfaniSinjari.KashfRayn
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-lubab-fi-ilm-al-hisab
  name:
    ar: اللباب في علم الحساب
    en: al-Lubab fi Ilm al-Hisab
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/155
      for:
        - name
        - author
    - work: kashf
      at: 2/1542
      for:
        - name
        - author
  review:
    status: model-labelled
