id: aisha-bint-abi-bakr
name:
  ar: عائشة بنت أبي بكر
  en: Aisha bint Abi Bakr
  translit: ʻĀʼishah bint Abī Bakr
died: 57 or 58
prominence: 5
fields:
  - traditionist
  - jurist
regions:
  - hijaz
aliases:
  known-as:
    - عائشة أم المؤمنين
    - عائشة الصديقة
    - عائشة
  kunya:
    - أم عبد الله
ids:
  tdv: aise
sources:
  - work: taqrib
    at: "8633"
    for:
      - name
  - work: tdv
    at: aise
    says:
      died: 58
review:
  status: model-labelled
