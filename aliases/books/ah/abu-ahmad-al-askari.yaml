- id: akhbar-al-musahhifin
  name:
    ar: أخبار المصحفين
    en: Akhbar al-Musahhifin
  genres:
    - philology
  prominence: 1
  editions:
    - shamela: 6722
  ids:
    openiti: 0382IbnCabdAllahCaskari.AkhbarMusahhifin
  review:
    status: model-labelled

- id: al-masun-fi-al-adab
  name:
    ar: المصون في الأدب
    en: al-Masun fi al-Adab
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 5502
      editor: عبد السلام محمد هارون
      publisher: مطبعة حكومة الكويت
  ids:
    openiti: 0382IbnCabdAllahCaskari.MasunFiAdab
  review:
    status: model-labelled

- id: tashifat-al-muhaddithin
  name:
    ar: تصحيفات المحدثين
    en: Tashifat al-Muhaddithin
  genres:
    - hadith-sciences
    - philology
  prominence: 2
  editions:
    - shamela: 2449
  ids:
    openiti: 0382IbnCabdAllahCaskari.TashifatMuhaddithin
  review:
    status: model-labelled
