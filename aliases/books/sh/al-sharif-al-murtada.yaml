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
