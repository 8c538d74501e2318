- id: amali-al-murtada
  name:
    ar: أمالي المرتضى
    en: Amali al-Murtada
  genres:
    - literature
  prominence: 3
  aliases:
    full-title:
      - غرر الفوائد ودرر القلائد
  editions:
    - shamela: 20937
  review:
    status: model-labelled

- id: al-shafi-fi-al-imama
  name:
    ar: الشافي في الإمامة
    en: al-Shafi fi al-Imama
  genres:
    - creed
  prominence: 2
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
