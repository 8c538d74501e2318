- id: amali-al-murtada
  name:
    ar: أمالي المرتضى
    en: Amali al-Murtada
    translit: Amālī al-Murtaḍá
  genres:
    - literature
  prominence: 3
  aliases:
    full-title:
      - غرر الفوائد ودرر القلائد
  editions:
    - shamela: 20937
  ids:
    openiti: 0436SharifMurtada.Amali
  sources:
    - work: kashf
      at: 2/1201
      for:
        - author
  review:
    status: model-labelled

- id: al-shafi-fi-al-imama
  name:
    ar: الشافي في الإمامة
    en: al-Shafi fi al-Imama
  genres:
    - creed
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/688
      for:
        - name
        - author
    - work: kahhala
      at: 7/81
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-dharia-ila-usul-al-sharia
  name:
    ar: الذريعة إلى أصول الشريعة
    en: al-Dhari'a ila Usul al-Shari'a
  genres:
    - usul-al-fiqh
  prominence: 2
  review:
    status: model-labelled

- id: al-intisar-fi-infiradat-al-imamiyya
  name:
    ar: الانتصار في انفرادات الإمامية
    en: al-Intisar fi Infiradat al-Imamiyya
  genres:
    - jafari-fiqh
  prominence: 2
  review:
    status: model-labelled

- id: al-masail-al-nasiriyyat
  name:
    ar: المسائل الناصريات
    en: al-Masa'il al-Nasiriyyat
  genres:
    - jafari-fiqh
  prominence: 2
  review:
    status: model-labelled

- id: tanzih-al-anbiya
  name:
    ar: تنزيه الأنبياء
    en: Tanzih al-Anbiya
  genres:
    - creed
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/688
      for:
        - author
  review:
    status: model-labelled

- id: diwan-al-sharif-al-murtada
  name:
    ar: ديوان الشريف المرتضى
    en: Diwan al-Sharif al-Murtada
    translit: Dīwān al-Sharīf al-Murtaḍá
  genres:
    - poetry
  prominence: 2
  ids:
    openiti: 0436SharifMurtada.Diwan
  sources:
    - work: hadiyya
      at: 1/688
      for:
        - author
    - work: kahhala
      at: 7/81
      for:
        - author
    - work: openiti
      at: 0436SharifMurtada.Diwan
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-shihab-fi-al-shayb-wa-al-shabab
  name:
    ar: الشهاب في الشيب والشباب
    en: al-Shihab fi al-Shayb wa-l-Shabab
    translit: al-Shihāb fī al-shayb wa-al-shabāb
  genres:
    - literature
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/688
      for:
        - name
        - author
    - work: idah
      at: 2/60
      for:
        - name
        - author
  review:
    status: model-labelled

- id: jumal-al-ilm-wa-al-amal
  name:
    ar: جمل العلم والعمل
    en: Jumal al-Ilm wa-l-Amal
    translit: Jumal al-ʻilm wa-al-ʻamal
  genres:
    - creed
    - jafari-fiqh
  prominence: 2
  ids:
    openiti: 0436SharifMurtada.JumalCilm
  sources:
    - work: openiti
      at: 0436SharifMurtada.JumalCilm
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-muqni-fi-al-ghayba
  name:
    ar: المقنع في الغيبة
    en: al-Muqni fi al-Ghayba
    translit: al-Muqniʻ fī al-ghaybah
  genres:
    - creed
  prominence: 2
  ids:
    openiti: 0436SharifMurtada.MuqnicFiGhayba
  sources:
    - work: openiti
      at: 0436SharifMurtada.MuqnicFiGhayba
      for:
        - name
        - author
  review:
    status: model-labelled
