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
      publisher: جامعة الدراسات الإسلامية
      place: كراتشي
      year: 1409/1989
  relations:
    study-of:
      - musnad-ahmad
  ids:
    openiti: 0765AbuMahasinHusayni.IkmalLiRijal
  sources:
    - work: hadiyya
      at: 2/163
      for:
        - author
    - work: fihrist
      at: work_10886
      for:
        - author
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
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1419/1998
      volumes: 5
  relations:
    continuation-of:
      - tadhkirat-al-huffaz
  ids:
    openiti: 0765AbuMahasinHusayni.DhaylTadhkira
  sources:
    - work: openiti
      at: 0765AbuMahasinHusayni.DhaylTadhkira
      for:
        - author
    - work: shamela
      at: "7307"
      for:
        - name
        - author
  review:
    status: model-labelled
