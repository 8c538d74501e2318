id: biography
name:
  ar: التراجم والطبقات
  en: Biography
  translit: al-Tarajim wa al-Tabaqat
prominence: 4
aliases:
  known-as:
    - التراجم
    - الطبقات
    - Biographies
    - Biographical dictionaries
    - Prosopography
    - Biografi
    - Biyografi
  sub-topic:
    - الرجال
    - أسماء الرجال
    - الرواة
    - المناقب
    - الصحابة
    - الوفيات
    - Narrators
    - Companions
    - Hagiography
ids:
  shamela: 26
review:
  status: model-labelled
