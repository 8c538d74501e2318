- id: al-nukat-al-asriyya
  name:
    ar: النكت العصرية في أخبار الوزراء المصرية
    en: al-Nukat al-Asriyya
  genres:
    - history
    - literature
  prominence: 2
  aliases:
    short-title:
      - النكت العصرية
  editions:
    - shamela: 9248
      editor: هرتويغ درنبرغ
      publisher: مطبعة مرسو
      place: Paris
      year: 1897 CE
      volumes: 1
  ids:
    openiti: 0569CumaraYamani.NukatCasriyya
  sources:
    - work: kashf
      at: 2/1977
      for:
        - name
        - author
    - work: hadiyya
      at: 1/779
      for:
        - name
        - author
    - work: zirikli
      at: عمارة اليمني
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mufid-fi-akhbar-zabid
  name:
    ar: المفيد في أخبار زبيد
    en: al-Mufid fi Akhbar Zabid
    translit: al-Mufīd fī akhbār Zabīd
  genres:
    - history
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/779
      for:
        - name
        - author
    - work: kahhala
      at: 7/268
      for:
        - name
        - author
    - work: zirikli
      at: عمارة اليمني
      for:
        - name
        - author
  review:
    status: model-labelled

- id: diwan-umara-al-yamani
  name:
    ar: ديوان عمارة اليمني
    en: Diwan Umara al-Yamani
  genres:
    - poetry
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/779
      for:
        - author
    - work: kahhala
      at: 7/268
      for:
        - author
    - work: zirikli
      at: عمارة اليمني
      for:
        - author
  review:
    status: model-labelled

- id: shikayat-al-mutazallim-wa-nikayat-al-mutaallim
  name:
    ar: شكاية المتظلم ونكاية المتألم
    en: Shikayat al-Mutazallim wa-Nikayat al-Muta'allim
    translit: Shikāyat al-mutaẓallim wa-nikāyat al-mutaʼallim
  genres:
    - poetry
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/779
      for:
        - name
        - author
    - work: idah
      at: 2/53
      for:
        - name
        - author
    - work: kahhala
      at: 7/268
      for:
        - author
  review:
    status: model-labelled
