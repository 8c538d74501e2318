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

- id: al-ilmam-bi-adab-dukhul-al-hammam
  name:
    ar: الإلمام بآداب دخول الحمام
    en: al-Ilmam bi-Adab Dukhul al-Hammam
    translit: al-Ilmām bi-ādāb dukhūl al-ḥammām
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: kashf
      at: 1/158
      for:
        - name
        - author
    - work: hadiyya
      at: 2/163
      for:
        - name
        - author
    - work: tdv
      at: huseyni-ebul-mehasin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-kashshaf-fi-marifat-al-atraf
  name:
    ar: الكشاف في معرفة الأطراف
    en: al-Kashshaf fi Ma'rifat al-Atraf
    translit: al-Kashshāf fī maʻrifat al-aṭrāf
  genres:
    - hadith-sciences
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/163
      for:
        - name
        - author
    - work: idah
      at: 2/353
      for:
        - name
        - author
    - work: tdv
      at: huseyni-ebul-mehasin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-arf-al-dhaki
  name:
    ar: العرف الذكي في النسب الزكي
    en: al-Arf al-Dhaki fi al-Nasab al-Zaki
    translit: al-ʻArf al-dhakī fī al-nasab al-zakī
  genres:
    - genealogy
  prominence: 2
  sources:
    - work: kashf
      at: 2/1132
      for:
        - name
        - author
    - work: hadiyya
      at: 2/163
      for:
        - name
        - author
    - work: kahhala
      at: 4/307
      for:
        - name
        - author
  review:
    status: model-labelled

- id: dhayl-al-ibar-li-abi-al-mahasin-al-husayni
  name:
    ar: ذيل العبر لأبي المحاسن الحسيني
    en: Dhayl al-Ibar li-Abi al-Mahasin al-Husayni
  genres:
    - history
  prominence: 1
  relations:
    continuation-of:
      - al-ibar-fi-khabar-man-ghabar
  ids:
    openiti: 0765AbuMahasinHusayni.DhaylCibar
  sources:
    - work: openiti
      at: 0765AbuMahasinHusayni.DhaylCibar
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tadhkira-fi-rijal-al-ashara
  name:
    ar: التذكرة في رجال العشرة
    en: al-Tadhkira fi Rijal al-Ashara
  genres:
    - biography
  prominence: 2
  sources:
    - work: kahhala
      at: 10/315
      for:
        - name
        - author
    - work: kashf
      at: 1/392
      for:
        - name
        - author
  review:
    status: model-labelled
