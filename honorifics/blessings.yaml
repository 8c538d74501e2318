- kind: blessing
  ar:
    - رحمه الله
    - رحمها الله
    - رحمهم الله
    - رحمه الله تعالى
    - رحمة الله عليه
    - رحمة الله تعالى عليه
    - عليه رحمة الله
    - يرحمه الله
    - عليه الرحمة
    - رح
    - غفر الله له
    - قدس سره
    - قدس الله سره
    - قدس الله روحه
  latin:
    - RA
    - rh
    - rah
    - may Allah have mercy on him
    - may Allah have mercy upon him
    - may God have mercy on him
  note: Said of the dead.

- kind: blessing
  ar:
    - رضي الله عنه
    - رضي الله عنها
    - رضي الله عنهما
    - رضي الله عنهم
    - رضي الله تعالى عنه
    - كرم الله وجهه
  latin:
    - may Allah be pleased with him
    - may Allah be pleased with her
  note: Said of Companions and revered figures.

- kind: blessing
  ar:
    - حفظه الله
    - حفظه الله تعالى
    - وفقه الله
    - دام ظله
    - دامت بركاته
  latin:
    - may Allah preserve him
  note: Said of the living.

- kind: blessing
  ar:
    - صلى الله عليه وسلم
    - صلى الله عليه وآله وسلم
    - عليه السلام
    - عليهم السلام
    - عليه الصلاة والسلام
    - عز وجل
    - سبحانه وتعالى
  latin:
    - pbuh
    - saws
    - swt
    - peace be upon him
  note: Said of prophets, imams and God. The one-character forms such as ﷺ are removed by folding.

- kind: blessing
  ar:
    - صاحب
  note: Like a blessing, it may be left out only after a name. Before a title it means the book's author.
