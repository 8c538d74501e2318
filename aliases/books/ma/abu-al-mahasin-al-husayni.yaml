- id: al-ikmal-fi-dhikr-man-lahu-riwaya-fi-musnad-al-imam-ahmad
  name:
    ar: الإكمال في ذكر من له رواية في مسند الإمام أحمد من الرجال
    en: al-Ikmal fi Dhikr Man lahu Riwaya fi Musnad al-Imam Ahmad
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 5850
      editor: عبد المعطي أمين قلعجي
  relations:
    study-of:
      - musnad-ahmad
  ids:
    openiti: 0765AbuMahasinHusayni.IkmalLiRijal
  review:
    status: model-labelled

- id: dhayl-tadhkirat-al-huffaz
  name:
    ar: ذيل تذكرة الحفاظ
    en: Dhayl Tadhkirat al-Huffaz
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 7307
  relations:
    continuation-of:
      - tadhkirat-al-huffaz
  ids:
    openiti: 0765AbuMahasinHusayni.DhaylTadhkira
  review:
    status: model-labelled
