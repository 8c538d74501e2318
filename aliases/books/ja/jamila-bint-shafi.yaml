- id: al-masail-al-fiqhiyya-allati-humila-al-nahy-fiha
  name:
    ar: المسائل الفقهية التي حمل النهي فيها على غير التحريم من كتاب الطهارة إلى باب صلاة التطوع
    en: al-Masa'il al-Fiqhiyya allati Humila al-Nahy fiha
  genres:
    - general-fiqh
  prominence: 1
  editions:
    - shamela: 933
  review:
    status: model-labelled
