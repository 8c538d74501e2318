id: musa-ibn-maymun
name:
  ar: موسى بن ميمون
  en: Musa ibn Maymun
died: 601
prominence: 4
aliases:
  known-as:
    - ابن ميمون
  full:
    - موسى بن ميمون بن عبيد الله
  kunya:
    - أبو عمران
  nisba:
    - القرطبي
    - الإسرائيلي
  exonym:
    - Maimonides
    - Moses Maimonides
    - Rambam
review:
  status: model-labelled
