id: wali-al-din-al-tabrizi
name:
  ar: ولي الدين التبريزي
  en: Wali al-Din al-Tabrizi
  translit: Walī al-Dīn al-Tabrīzī
died: about 741
prominence: 3
tradition: sunni
fields:
  - traditionist
regions:
  - iran
teachers:
  - sharaf-al-din-al-tibi
aliases:
  known-as:
    - الخطيب التبريزي
    - الخطيب ولي الدين التبريزي
  full:
    - محمد بن عبد الله
  kunya:
    - أبو عبد الله
  laqab:
    - ولي الدين
  nisba:
    - التبريزي
    - العمري
  epithet:
    - صاحب المشكاة
ids:
  shamela: 475
  openiti: 0741KhatibTabrizi
  wikidata: Q105062495
  viaf: "90082387"
note: Compiler of the Mishkat, not the philologist also called al-Khatib al-Tibrizi.
sources:
  - work: kahhala
    at: 10/211
    for:
      - name
    says:
      died: alive in 737
  - work: hadiyya
    at: 2/156
    says:
      died: 749
review:
  status: model-labelled
